"""The screens that the DOS program did not have; its seven are in `horse.screens`."""
