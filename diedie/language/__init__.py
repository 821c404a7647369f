"""This package puts marked text into the window's language. `diedie.words` has the functions that mark it."""
