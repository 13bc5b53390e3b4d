"""Every command, in one place."""

from bot.discord.client import TownBot
from bot.discord.commands import casting, conversing, founding, moderating, rights, watching
from bot.discord.commands.buttons import Button


def install(bot: TownBot) -> None:
    bot.tree.add_command(conversing.whisper)
    bot.tree.add_command(conversing.talk)
    bot.tree.add_command(moderating.retract)
    for group in (
        watching.town,
        watching.resident,
        rights.group,
        founding.group,
        casting.group,
        moderating.group,
    ):
        bot.tree.add_command(group)
    bot.add_dynamic_items(Button)
    bot.event(conversing.on_interaction)
