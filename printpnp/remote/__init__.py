"""Card lists and icons from the network. Nothing else in printpnp uses the network."""
