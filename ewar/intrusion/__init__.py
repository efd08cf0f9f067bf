"""Ways through a computer network, one module for each hacking system."""
