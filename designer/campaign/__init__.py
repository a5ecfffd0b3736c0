"""What happens to ships between battles: records entered by hand, repairs, refits, and bills."""
