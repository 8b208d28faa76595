"""Links between two phones, and whole messages over them."""
