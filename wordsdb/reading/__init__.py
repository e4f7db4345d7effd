"""Reading word lists: file -> bytes -> text -> entries -> play forms."""
