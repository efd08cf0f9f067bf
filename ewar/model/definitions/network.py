"""A computer network, as files describe it. Every hacking system reads this one model."""

from attrs import frozen

from ewar.model.definitions.network_graph import Layout
from ewar.model.definitions.network_parts import Channel, Host, Terminal


@frozen
class Network:
    """Terminals and computers, and the channels between them."""

    computers: tuple[Host, ...]
    terminals: tuple[Terminal, ...] = ()
    """Left out, one terminal on the first computer."""
    channels: tuple[Channel, ...] = ()

    def __attrs_post_init__(self) -> None:
        self.layout()

    def layout(self) -> Layout:
        """Make its graph. Raises InputError if its names do not fit together."""
        return Layout(self.computers, self.terminals, self.channels)
