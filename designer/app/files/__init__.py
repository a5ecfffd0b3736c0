"""What applies to any file: text editors, uploads, share links and the backup."""
