"""The app as a static site: how it is built, and how it runs in a browser's worker."""
