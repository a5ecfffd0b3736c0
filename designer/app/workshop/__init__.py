"""The workshop: a rules file in forms, beside what each system does and is worth."""
