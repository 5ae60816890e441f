"""What a seat may know, built by naming each thing that it may."""
