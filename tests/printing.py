import gc
import pickle

from sheets.pdf import ordered_pdf, printout_pdf
from sheets.printouts import Printout


class NearbyPrinter:
    def __init__(self):
        self.printed = {}

    def pdf(self, job, paper, seconds, progress=lambda done: None):
        # With no more than would reach another process.
        sent = pickle.dumps((job, paper))
        if sent not in self.printed:
            self.printed[sent] = _printed(*pickle.loads(sent), progress)
        return self.printed[sent]


def _printed(job, paper, progress):
    # Or a collection in another thread could free Pango's objects in mid-layout.
    gc.disable()
    try:
        return printout_pdf(job) if isinstance(job, Printout) else ordered_pdf(job, paper, progress)
    finally:
        gc.enable()
