"""The settings screen. Each setting has a name and a note."""

from ..message import Message

LANGUAGE = Message("Language")
AS_THE_SYSTEM = Message("System")
PEG_STYLE = (Message("Peg style"), Message("What each color carries"))
PEG_STYLES = {
    "symbols": Message("Symbols"),
    "letters": Message("Letters"),
    "digits": Message("Digits"),
}
ODD_PEG = (Message("Match a real board"), Message("A black peg or a blank in place of one color"))
ODD_PEGS = {"none": Message("No"), "black": Message("Black"), "blank": Message("Blank")}
ODD_COLOR = (Message("In place of"), Message("The color that your board lacks"))
SCORING = (Message("Scoring pegs"), Message("For a right color in the right place"))
SCORING_COLORS = {False: Message("Black"), True: Message("Red")}
SOUND = (Message("Sound"), Message("M switches it anywhere"))
VOLUME = (Message("Volume"), Message("How loud the sounds are"))
REDUCED_MOTION = (Message("Reduced motion"), Message("Turns all animation off"))
FULL_SCREEN = (Message("Full screen"), Message("F11 switches it anywhere"))
