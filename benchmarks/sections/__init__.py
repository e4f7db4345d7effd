"""The parts of the table. Each has `rows`, which measures them one by one."""
