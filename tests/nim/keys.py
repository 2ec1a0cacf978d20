from game.interaction.actions import Action

PILE = Action("nim", "pile", ("c",))
