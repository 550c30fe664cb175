"""When Sky & Sea Were Not Named: its battles, with a Guide."""
