"""The words that cardgen itself prints, by their English. A language model made these translations.

A `{slot}` is filled in, and `|` parts a noun's plural forms or a row of words.
"""

LANGUAGES = ("de", "fr", "es")

PHRASES = {
    "and": ("und", "et", "y"),
    "or": ("oder", "ou", "o"),
    "no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve": (
        "keine|eine|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf",
        "aucune|une|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze",
        "cero|una|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce",
    ),
    "this card": ("diese Karte", "cette carte", "esta carta"),
    # The sheets
    "Sheet {number} of {total}": (
        "Bogen {number} von {total}",
        "Feuille {number} sur {total}",
        "Hoja {number} de {total}",
    ),
    "{sheet}, fronts": ("{sheet}, vorn", "{sheet}, recto", "{sheet}, anverso"),
    "{sheet}, backs": ("{sheet}, hinten", "{sheet}, verso", "{sheet}, reverso"),
    "{length} mm at 100%": ("{length} mm bei 100 %", "{length} mm à 100 %", "{length} mm al 100 %"),
    "{inches} in ({length} mm)": (
        "{inches} Zoll ({length} mm)",
        "{inches} po ({length} mm)",
        "{inches} pulg. ({length} mm)",
    ),
    "Icons made by {authors}, from game-icons.net, CC BY 3.0.": (
        "Symbole von {authors}, game-icons.net, CC BY 3.0.",
        "Icônes de {authors}, game-icons.net, CC BY 3.0.",
        "Iconos de {authors}, game-icons.net, CC BY 3.0.",
    ),
    "TEXT CUT SHORT": ("TEXT GEKÜRZT", "TEXTE TRONQUÉ", "TEXTO CORTADO"),
    "PICTURE MISSING": ("BILD FEHLT", "IMAGE MANQUANTE", "FALTA LA IMAGEN"),
    "ICON MISSING": ("SYMBOL FEHLT", "ICÔNE MANQUANTE", "FALTA EL ICONO"),
    # The rule sheet
    "Type": ("Art", "Type", "Tipo"),
    "Different": ("Verschiedene", "Différentes", "Distintas"),
    "Count": ("Anzahl", "Nombre", "Cantidad"),
    "In all": ("Insgesamt", "Total", "Total"),
    "Card": ("Karte", "Carte", "Carta"),
    # The box
    "card|cards": ("Karte|Karten", "carte|cartes", "carta|cartas"),
    "token|tokens": ("Marker|Marker", "jeton|jetons", "ficha|fichas"),
    "player|players": ("Person|Personen", "joueur|joueurs", "jugador|jugadores"),
    "{fewest} to {most}": ("{fewest} bis {most}", "{fewest} à {most}", "De {fewest} a {most}"),
    "Box, sheet {number} of {total}": (
        "Schachtel, Bogen {number} von {total}",
        "Boîte, feuille {number} sur {total}",
        "Caja, hoja {number} de {total}",
    ),
    "Glue inside the front": (
        "Innen an die Vorderseite kleben",
        "Coller à l’intérieur de la face avant",
        "Pegar por dentro del frente",
    ),
    "Glue inside the back": (
        "Innen an die Rückseite kleben",
        "Coller à l’intérieur du dos",
        "Pegar por dentro del dorso",
    ),
    "Cut the solid line. Score and fold the dashed ones. {glue} Fold in the flaps and tuck in the lids.": (
        "An der durchgezogenen Linie schneiden. Die gestrichelten rillen und falten. {glue} "
        "Die Seitenlaschen einklappen und die Deckel einstecken.",
        "Découpez le trait plein. Rainez et pliez les pointillés. {glue} Repliez les rabats et fermez les couvercles.",
        "Corta la línea continua. Marca y dobla las discontinuas. {glue} Dobla las solapas y cierra las tapas.",
    ),
    "Glue the tab inside the front.": (
        "Die Klebelasche innen an die Vorderseite kleben.",
        "Collez la languette à l’intérieur de la face avant.",
        "Pega la pestaña por dentro del frente.",
    ),
    "Glue each half's tab inside the other half.": (
        "Die Klebelasche jeder Hälfte innen an die andere kleben.",
        "Collez la languette de chaque moitié à l’intérieur de l’autre.",
        "Pega la pestaña de cada mitad por dentro de la otra.",
    ),
}
