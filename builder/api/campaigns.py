"""The routes to a campaign. Their docstrings are the OpenAPI descriptions."""

from ninja import Router, Status

from builder.api import schemas
from builder.api.callers import Call
from builder.api.schemas import failing
from builder.campaigns import members
from builder.campaigns.models import Role

router = Router(tags=["Campaigns"])


@router.post("/campaigns", response={201: schemas.NewCampaign, **failing(403, 422)})
def create_campaign(request: Call, body: schemas.Founding) -> Status[schemas.NewCampaign]:
    """You become its GM."""
    invite = members.found(request.auth, body.name, body.system)
    return Status(201, schemas.NewCampaign(id=invite.campaign_id, invite=invite.code))


@router.post("/invites/{invite}/accept", response={200: schemas.Joined, **failing(404)})
def accept_invite(request: Call, invite: str) -> schemas.Joined:
    """You join as a player, or keep the role that you have. 404 if the invite was revoked."""
    member = members.accept(members.invite_or_404(invite), request.auth)
    campaign, role = member.campaign, Role(member.role)
    return schemas.Joined(id=campaign.pk, name=campaign.name, system=campaign.system, role=role)
