"""The organiser's screen: an event's conditions and its entries."""
