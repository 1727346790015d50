"""The house rules page's forms, sent as a browser would send them."""

from html.parser import HTMLParser


class Fields(HTMLParser):
    """What a browser would send from a page, with nothing touched."""

    def __init__(self, html):
        super().__init__()
        self.sent = {}
        self.feed(html.partition("<main>")[2])

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "select":
            self.select = attrs["name"]
        elif tag == "datalist":
            self.select = None
        elif (
            tag == "option"
            and self.select
            and (self.select not in self.sent or "selected" in attrs)
        ):
            self.sent[self.select] = attrs["value"]
        elif tag == "input" and "name" in attrs:
            sends = attrs.get("type") not in ("checkbox", "file")
            if sends or "checked" in attrs:
                self.sent[attrs["name"]] = attrs.get("value", "on")


def send_form(client, part, typed=(), go="review"):
    url = f"/rules?part={part}"
    return client.post(url, Fields(client.get(url).text).sent | dict(typed) | {"go": go})
