"""The Layout view: where each element lies and is written, and the edits to it.

`layers` places one side's elements, `origins` traces their values to the files, and `scene` gives
both to the page. Each edit is made on a `bench`, which decides where it is written, asks the user
what it must, and has `trial` read the result before anything is saved.
"""
