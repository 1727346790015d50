"""Django's admin, for accounts and invitations alone. It opens no character."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from builder.accounts import admission, erasure
from builder.accounts.forms import AccountForm
from builder.accounts.models import Invitation, User
from builder.addresses import outside_url
from builder.limits import quotas
from rulesets.core.numbers import counted

if TYPE_CHECKING:
    UsersBase = UserAdmin[User]
    InvitationsBase = admin.ModelAdmin[Invitation]
else:
    UsersBase, InvitationsBase = UserAdmin, admin.ModelAdmin


class Site(admin.AdminSite):
    site_header = site_title = "Dossier"
    index_title = "Accounts and invitations"
    enable_nav_sidebar = False
    final_catch_all_view = False

    def has_permission(self, request: HttpRequest) -> bool:
        return isinstance(request.user, User) and request.user.is_superuser

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """There is one log-in form, with one set of limits."""
        if self.has_permission(request):
            return redirect("admin:index")
        if request.user.is_authenticated:
            raise PermissionDenied("Only this site's operators can do that.")
        return redirect_to_login(reverse("admin:index"))

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account_change_password")


site = Site()


@admin.register(User, site=site)
class Users(UsersBase):
    form = AccountForm
    list_display = ("username", "email", "is_active", "is_superuser", "date_joined", "last_login")
    list_filter = ("is_active", "is_superuser")
    search_fields = ("username", "email")
    readonly_fields = ("keeps", "date_joined", "last_login")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "is_active", "is_superuser")}),
        ("Use", {"fields": readonly_fields}),
    )
    actions = ("switch_off", "switch_on")

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(is_guest=False, erased=False)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> Any:
        """Awards and waivers are signed with the name, so it never changes."""
        return (*self.readonly_fields, "username") if obj else ()

    def keeps(self, user: User) -> str:
        kinds = ("character", "portrait", "campaign", "token")
        return ", ".join(counted(quotas.held(user, f"{kind}s").count(), kind) for kind in kinds)

    @admin.action(description="Switch off the selected accounts")
    def switch_off(self, request: HttpRequest, users: QuerySet[User]) -> None:
        count = users.exclude(username=request.user.get_username()).update(is_active=False)
        self.message_user(request, f"Switched off {counted(count, 'account')}.")

    @admin.action(description="Switch on the selected accounts")
    def switch_on(self, request: HttpRequest, users: QuerySet[User]) -> None:
        count = users.update(is_active=True)
        self.message_user(request, f"Switched on {counted(count, 'account')}.")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """What `erase` will do, in place of Django's cascade."""
        lines: list[object] = []
        for user in objs:
            going = f"{counted(erasure.doomed(user).count(), 'character')}, for good"
            campaigns = [f"{fate.member.campaign.name} {fate}" for fate in erasure.fates(user)]
            lines += [user.username, [going, *campaigns]]
        return lines, {"accounts": len(objs)}, set(), []

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        """Without Django's transaction, which would hold up every edit until `erase` was done."""
        return self._delete_view(request, object_id, extra_context)  # type: ignore[attr-defined]

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        erasure.erase(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            erasure.erase(user)


@admin.register(Invitation, site=site)
class Invitations(InvitationsBase):
    list_display = ("__str__", "uses_left", "expires")
    fields = ("note", "uses_left", "expires")
    ordering = ("-expires",)

    def get_list_display(self, request: HttpRequest) -> Any:
        def link(invitation: Invitation) -> str:
            url = outside_url(request, admission.path_of(invitation))
            return format_html("<code>{}</code>", url)

        return (*self.list_display, link)
