"""What every screen uses: the request's context, forms, pictures, undo and templates."""
