"""Where a request comes from."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest


def address_of(request: HttpRequest) -> str:
    return str(_address(request) or "unknown")


def network_of(request: HttpRequest) -> str:
    """One subscriber has a whole /64 of IPv6 addresses to choose from."""
    address = _address(request)
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or "unknown")


def _address(request: HttpRequest) -> IPv4Address | IPv6Address | None:
    """Each proxy appends whom it heard from. Anything before that is the client's own claim."""
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    forwarded = hops[-settings.PROXIES] if 0 < settings.PROXIES <= len(hops) else ""
    return _parsed(forwarded) or _parsed(request.META.get("REMOTE_ADDR", ""))


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    # Some proxies add the port.
    for candidate in (text, text.rpartition(":")[0]):
        try:
            address = ip_address(candidate.strip(" []"))
        except ValueError:
            continue
        return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
    return None
