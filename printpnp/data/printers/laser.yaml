format: 1
name: laser printer
kind: laser
margins: 4.3mm
paper: a4
duplex: true
