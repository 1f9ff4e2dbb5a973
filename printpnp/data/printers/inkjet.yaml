format: 1
name: inkjet printer
kind: inkjet
margins: 3.5mm
paper: a4
