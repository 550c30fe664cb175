"""People's own heroes, foes and encounters: keeping, importing and exporting them."""
