"""Making simcord's page behave like a chat. This reaches inside simcord, hence its exact pin."""

from typing import Any

from aiohttp import web
from simcord.preview import Preview

_ADDITIONS = {
    # As on Discord: a picture is at most 350 pixels high, and the buttons are under it.
    "/preview.css": """
        .message-attachments .attachment-image { max-height: 350px; }
        .message-attachments .attachment-image:not([src]) { display: none; }
        .message-attachments .attachment-media { min-height: var(--picture-height); }
        .channel-message { display: flex; flex-direction: column; }
        .channel-message > .message-components { order: 1; margin-top: 6px; }""",
    "/app.js": """
        {
          const timeline = document.getElementById("channel-timeline");
          const list = document.getElementById("channel-message-list");
          let following = true;
          const follow = () => { if (following) timeline.scrollTop = timeline.scrollHeight; };
          for (const type of ["wheel", "touchmove", "keydown", "pointerdown"])
            timeline.addEventListener(type, () => { following = false; }, { passive: true });
          for (const type of ["click", "change", "submit"])
            document.addEventListener(type, () => { following = true; }, true);
          timeline.addEventListener("scrollend", () => {
            following ||= timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 9;
            follow();
          });
          const sizes = new ResizeObserver(follow);
          sizes.observe(list);
          sizes.observe(timeline);

          // Opening a list redraws its message. Were the picture's room not kept meanwhile,
          // the list would jump off the screen, and be closed for that.
          list.addEventListener("load", ({ target }) => {
            if (target.matches(".attachment-image"))
              target.closest(".channel-message").style
                .setProperty("--picture-height", `${target.getBoundingClientRect().height}px`);
          }, true);

          // As on Discord, an edit clears what was chosen, so that it can be chosen again.
          const observe = selections.observe;
          let messages;
          selections.observe = (snapshot, ...rest) => {
            const before = messages;
            messages = JSON.stringify(snapshot.messages);
            if (messages !== before) {
              selections.cancelOpenDropdown();
              selections.reset();
            }
            observe(snapshot, ...rest);
          };
        }""",
}


def mend_page(preview: Preview) -> None:
    """Call before the page is served."""
    publish, prepare_asset, static = (
        preview._publish,
        preview._prepare_asset,
        preview._server._static,
    )

    def publish_everywhere(page: Any, *, reason: Any = "action") -> None:
        # Every open tab follows the conversation, whoever clicked.
        others = [other for other in preview._pages.values() if other is not page]
        for shown in (page, *(others if reason == "action" else ())):
            if reason in ("initial", "action", "refresh") or shown.viewer is not seen.get(shown.id):
                shown.target_id = shown.window_end_id = None
            seen[shown.id] = shown.viewer
            if shown.id != "python" or shown is page:
                publish(shown, reason=reason if shown is page else "refresh")

    async def prepare_unchecked(context_id: str | None, asset_id: str, **_: Any) -> Any:
        # Our own pictures need none of the page's slow decoding.
        return await prepare_asset(context_id, asset_id, download=True)

    async def static_with_additions(request: web.Request) -> Any:
        response = await static(request)
        if request.path in _ADDITIONS:
            response.body += _ADDITIONS[request.path].encode()
        return response

    seen: dict[str, Any] = {}
    vars(preview).update(_publish=publish_everywhere, _prepare_asset=prepare_unchecked)
    vars(preview._server).update(_static=static_with_additions)
