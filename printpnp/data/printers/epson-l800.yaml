format: 1
name: Epson L800
kind: inkjet
margins: 3mm  # with borders, from the driver file of its successor, the L805
paper: a4
glossy_setting: Epson Premium Glossy
matte_setting: Epson Matte
