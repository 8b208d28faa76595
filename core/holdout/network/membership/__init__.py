"""Who is at the table, how they join, and how they find each other again."""
