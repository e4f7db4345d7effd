"""What wordsdb is timed against. None of it imports wordsdb."""
