from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from builder.house_rules.versions import load_rules
from builder.ids import ID_LENGTH, public_id
from builder.refusals import OutOfDate
from rulesets.core.character import Profile
from rulesets.core.dice_log import DiceLog
from rulesets.core.editing import Version
from rulesets.core.edits import Document
from rulesets.core.ruleset import AnyRuleset
from rulesets.games import ruleset_for


class Status(models.TextChoices):
    DRAFT = "draft", "Draft"
    SUBMITTED = "submitted", "Submitted"
    CHANGES_REQUESTED = "changes_requested", "Changes requested"
    APPROVED = "approved", "Approved"


class Kind(models.TextChoices):
    PLAYER = "player", "Player character"
    NPC = "npc", "NPC"
    # Built by a GM for a latecomer: first in private, then open to be claimed.
    RESERVED = "reserved", "For a latecomer"
    OFFERED = "offered", "On offer"
    # A GM's private copy of a character, on which to work out a suggestion.
    SUGGESTION = "suggestion", "Suggestion"


class Excuse(models.TextChoices):
    """Why going back on a roll was not the player's own idea."""

    GM = "gm", "With a GM's leave"
    FORCED = "forced", "To mend an error"


# Few characters are waiting on anybody, and every page counts those that wait on its reader.
UNSETTLED = Q(status=Status.SUBMITTED) | Q(status=Status.CHANGES_REQUESTED) | Q(drifted=True)


class Character(models.Model):
    """A character as it stands. Only builder.characters.writer changes its document."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=public_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="characters")
    system = models.CharField(max_length=40)
    # The profile, the build and the play state: a copy of the newest revision's.
    document = models.JSONField()
    revision = models.PositiveIntegerField(default=1)
    # Undo and restore never touch these.
    dice = models.JSONField(default=dict)
    awards = models.JSONField(default=list)

    # The digest of the house rules in force: its campaign's, or else its own.
    rules = models.CharField(max_length=64, blank=True)
    # The last revision that changed the rules, or what a GM approves of the build.
    # No earlier one can be approved.
    build_revision = models.PositiveIntegerField(default=1)

    campaign = models.ForeignKey(
        "campaigns.Campaign", models.PROTECT, null=True, related_name="characters"
    )
    kind = models.CharField(max_length=12, choices=Kind, default=Kind.PLAYER)
    status = models.CharField(max_length=20, choices=Status, default=Status.DRAFT)
    approval = models.ForeignKey("review.Approval", models.SET_NULL, null=True, related_name="+")
    # The last revision that an approval covered before a new draft began.
    approved_until = models.PositiveIntegerField(default=0)
    # The revision on which a GM last decided.
    reviewed = models.PositiveIntegerField(null=True)
    # Whether today's rules have moved the approval's numbers. Stored, so that a query can ask.
    drifted = models.BooleanField(default=False)
    waivers = models.JSONField(default=list)
    # A GM has opened its creation choices again, until the next approval.
    rebuilding = models.BooleanField(default=False)
    draft_of = models.ForeignKey("self", models.CASCADE, null=True, related_name="drafts")
    draft_base = models.PositiveIntegerField(null=True)
    # Null rather than empty, so that any number of characters can be without one.
    share_code = models.CharField(max_length=ID_LENGTH, null=True, unique=True)  # noqa: DJ001

    undo_stacks = models.JSONField(default=dict)
    search_text = models.TextField()
    changed = models.DateTimeField(default=timezone.now)
    deleted = models.DateTimeField(null=True)

    class Meta:
        indexes = (models.Index(fields=("campaign",), condition=UNSETTLED, name="unsettled"),)

    def __str__(self) -> str:
        return self.id

    @property
    def ruleset(self) -> AnyRuleset:
        return ruleset_for(self.system)

    @property
    def log(self) -> DiceLog:
        return DiceLog(self.dice, self.campaign_id or "")

    def version(self, document: Document | None = None, rules: str | None = None) -> Version:
        """As it stands, or with another document, or under the house rules of another digest."""
        house_rules = load_rules(self.system, self.rules if rules is None else rules)
        character = self.ruleset.load(document or self.document, house_rules, self.log)
        return Version.of(self.ruleset, character)

    def with_todays_play(self, document: Document) -> Document:
        return document | {field: self.document[field] for field in self.ruleset.play_fields}

    def with_todays_awards(self, document: Document) -> Document:
        """Until there is a ledger, a balance is a choice like any other."""
        balances = self.ruleset.balances if self.awards else ()
        return document | {field: self.document[field] for field in balances}

    @property
    def is_settled(self) -> bool:
        """Whether its creation choices stand. Rules that have moved them may call for new ones."""
        reopened = self.rebuilding or self.drifted
        return bool(self.approval_id) and self.kind == Kind.PLAYER and not reopened

    @property
    def title(self) -> str:
        return Profile(name=self.document["profile"]["name"]).title

    @property
    def out_of_date(self) -> bool:
        return self.status == Status.APPROVED and self.drifted

    @property
    def review_url(self) -> str:
        return reverse("review", args=[self.pk])

    def lock(self) -> None:
        """Within a transaction: hold its row, and bring it up to date.

        Only a GM's copy for a suggestion ever loses its row.
        """
        try:
            self.refresh_from_db(from_queryset=Character.objects.select_for_update())
        except Character.DoesNotExist:
            raise OutOfDate("That suggestion has already been sent or discarded.") from None

    def set(self, **fields: object) -> None:
        """Save these fields alone, so that an edit made meanwhile is not overwritten."""
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=fields)


class Revision(models.Model):
    """One saved change. Never altered afterwards."""

    character = models.ForeignKey(
        Character, models.CASCADE, related_name="revisions", db_index=False
    )
    number = models.PositiveIntegerField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    created = models.DateTimeField(default=timezone.now)
    document = models.JSONField()
    rules = models.CharField(max_length=64, blank=True)
    summary = models.TextField()
    # The fields that it changed, which a later edit from another tab may conflict with.
    paths = models.JSONField(default=list)
    # How it went back on dice that had been rolled, for the GM to read.
    retractions = models.JSONField(null=True)
    excuse = models.CharField(max_length=10, choices=Excuse, blank=True)
    tab = models.CharField(max_length=40, blank=True)
    sequence = models.PositiveIntegerField(default=0)
    # More typing in the field of the revision before: undo and the history take them as one.
    continues = models.BooleanField(default=False)
    # A tap on the play sheet, which has a history of its own.
    at_table = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("character", "number"), name="one_of_each_revision"),
        )
        # So that no page reads through years of play for the few revisions that it shows.
        indexes = tuple(
            models.Index(fields=("character", "number"), condition=condition, name=name)
            for name, condition in (
                ("in_the_editor", Q(at_table=False)),
                ("at_the_table", Q(at_table=True)),
                ("undos_past_a_roll", Q(retractions__isnull=False)),
            )
        )

    def __str__(self) -> str:
        return f"{self.character_id} revision {self.number}"


class Portrait(models.Model):
    """Keyed by content, so revisions and duplicates share one copy."""

    digest = models.CharField(primary_key=True, max_length=64)
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return self.digest
