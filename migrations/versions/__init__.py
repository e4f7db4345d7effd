"""One module for each format of the file. Each stamps its number as `user_version`."""
