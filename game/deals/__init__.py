"""Where new deals come from: the dealer, the shipped bank and the daily table."""
