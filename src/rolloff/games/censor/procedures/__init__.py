"""What happens at the table: rules carried out on a step, and told in the log."""
