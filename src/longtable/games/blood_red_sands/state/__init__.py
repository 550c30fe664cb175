"""The state of a game of Blood Red Sands: the record sheets, the Battle Mat and the table they lie on."""

from longtable.games.blood_red_sands.state.elements import Alignment, Element, Extra, Faction, Final, FinalFaction, Geography, Goal, Objective, Preset, ReadyDie, Sketch, Tables, Twist, Upheaval, WitchKing, HOUSE_CONTENT
from longtable.games.blood_red_sands.state.figures import Birthright, Epilogue, Figures, HouseRules
from longtable.games.blood_red_sands.state.mat import Clash, Damage, Die, DieState, Exchange, Fighter, Hand, Limit, Outcome, Recap, Reversal, Side, Stipulation
from longtable.games.blood_red_sands.state.ordeal import Blank, Ending, Loose, Ordeal, Package, Place, Row, Scene, Situation, Wager, THE_HERO, THE_KING
from longtable.games.blood_red_sands.state.powers import Aspect, Boon, Effect, Power, SORCERY_ASPECTS, STANDARD_ASPECTS
from longtable.games.blood_red_sands.state.saga import Heritage, Hero, Legacy, Record, Revenant, Saga, Score, Throne
from longtable.games.blood_red_sands.state.sheets import Component, Constraint, Pain, PainKind, Player, Slot, SlotState, Vow, VowKind, Weakness, Payment
from longtable.games.blood_red_sands.state.table import Agenda, Challenge, Deed, Sands, State, View

__all__ = ['Agenda', 'Alignment', 'Aspect', 'Birthright', 'Blank', 'Boon', 'Challenge', 'Clash', 'Component', 'Constraint', 'Damage', 'Deed', 'Die', 'DieState', 'Effect', 'Element', 'Ending', 'Epilogue', 'Exchange', 'Extra', 'Faction', 'Fighter', 'Figures', 'Final', 'FinalFaction', 'Geography', 'Goal', 'HOUSE_CONTENT', 'Hand', 'Heritage', 'Hero', 'HouseRules', 'Legacy', 'Limit', 'Loose', 'Objective', 'Ordeal', 'Outcome', 'Package', 'Pain', 'PainKind', 'Payment', 'Place', 'Player', 'Power', 'Preset', 'ReadyDie', 'Recap', 'Record', 'Revenant', 'Reversal', 'Row', 'SORCERY_ASPECTS', 'STANDARD_ASPECTS', 'Saga', 'Sands', 'Scene', 'Score', 'Side', 'Situation', 'Sketch', 'Slot', 'SlotState', 'State', 'Stipulation', 'THE_HERO', 'THE_KING', 'Tables', 'Throne', 'Twist', 'Upheaval', 'View', 'Vow', 'VowKind', 'Wager', 'Weakness', 'WitchKing']
