"""The page's side of a puzzle."""

from tests.page import Tab, call


class Solver(Tab):
    def __init__(self, link, stored=None, afresh=False):
        super().__init__("solving.start", link=link, stored=stored, names=[], afresh=afresh)
        self.link, self.save = link, self.save or stored
        self.settle()

    def settle(self):
        while self.view["pending"]:
            call("solving.think", handle=self.handle)
            super().act("advance")
        return self

    def act(self, kind, after=0, **fields):
        super().act(kind, after, **fields)
        return self.settle()

    def reload(self, afresh=False):
        return Solver(self.link, self.save, afresh)

    @property
    def phase(self):
        return self.view["phase"]
