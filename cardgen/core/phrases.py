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
    "COLOUR WITHOUT QUOTES": ("FARBE OHNE ANFÜHRUNGSZEICHEN", "COULEUR SANS GUILLEMETS", "COLOR SIN COMILLAS"),
    "ID USED TWICE": ("ID DOPPELT VERGEBEN", "ID EN DOUBLE", "ID REPETIDO"),
    # The rule sheet
    "Type": ("Art", "Type", "Tipo"),
    "Different": ("Verschiedene", "Différentes", "Distintas"),
    "Count": ("Anzahl", "Nombre", "Cantidad"),
    "In all": ("Insgesamt", "Total", "Total"),
    "Card": ("Karte", "Carte", "Carta"),
    "0.5": ("0,5", "0,5", "0,5"),  # for its decimal mark
    "{number}%": ("{number}\u00a0%", "{number}\u00a0%", "{number}\u00a0%"),
    "over {share}": ("über {share}", "plus de {share}", "más del {share}"),
    "under {share}": ("unter {share}", "moins de {share}", "menos del {share}"),
    # The box
    "card|cards": ("Karte|Karten", "carte|cartes", "carta|cartas"),
    "token|tokens": ("Marker|Marker", "jeton|jetons", "ficha|fichas"),
    "board|boards": ("Spielplan|Spielpläne", "plateau|plateaux", "tablero|tableros"),
    "standee|standees": ("Aufsteller|Aufsteller", "figurine|figurines", "figura|figuras"),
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
    # A release
    "How to print": ("Druckanleitung", "Comment imprimer", "Cómo imprimir"),
    "Version {version}": ("Version {version}", "Version {version}", "Versión {version}"),
    "The files": ("Die Dateien", "Les fichiers", "Los archivos"),
    "sheet|sheets": ("Bogen|Bögen", "feuille|feuilles", "hoja|hojas"),
    "{sheets}, two-sided": ("{sheets}, beidseitig", "{sheets}, recto verso", "{sheets}, a doble cara"),
    "Made with cardgen.": ("Erstellt mit cardgen.", "Réalisé avec cardgen.", "Hecho con cardgen."),
    "Open the folder for your paper: Letter in North America, A4 nearly everywhere else.": (
        "Den Ordner für das eigene Papier öffnen: Letter in Nordamerika, fast überall sonst A4.",
        "Ouvrez le dossier de votre papier : Letter en Amérique du Nord, A4 presque partout ailleurs.",
        "Abre la carpeta de tu papel: Letter (carta) en Norteamérica, A4 en casi todo el resto del mundo.",
    ),
    "Choose colour, or low-ink, which leaves out the backgrounds. You need only one of the two.": (
        "Zwischen „colour“ (farbig) und „low-ink“ (tintensparend, ohne Hintergründe) wählen. Eins von beiden genügt.",
        "Choisissez « colour » (en couleur) ou « low-ink » (sans les fonds, pour économiser l’encre). Un seul suffit.",
        "Elige «colour» (a color) o «low-ink» (sin fondos, para ahorrar tinta). Basta con uno de los dos.",
    ),
    "Print at 100% (actual size), never “fit to page”. Try one sheet first, and measure the scale at its edge.": (
        "Mit 100 % (tatsächliche Größe) drucken, nie „an Seite anpassen“. Erst einen Bogen drucken und den Maßstab "
        "am Rand nachmessen.",
        "Imprimez à 100 % (taille réelle), jamais « ajuster à la page ». Essayez d’abord une feuille et mesurez "
        "l’échelle sur son bord.",
        "Imprime al 100 % (tamaño real), nunca con «ajustar a la página». Prueba primero una hoja y mide la escala "
        "del borde.",
    ),
    "Print the cards two-sided on thick paper, flipping on the long edge. Or print just the odd pages, and put "
    "each card in a sleeve with a spare playing card.": (
        "Die Karten beidseitig auf dickes Papier drucken, an der langen Kante gewendet. Oder nur die ungeraden "
        "Seiten drucken und jede Karte mit einer alten Spielkarte in eine Hülle stecken.",
        "Imprimez les cartes recto verso sur papier épais, en retournant sur le bord long. Ou n’imprimez que les "
        "pages impaires et glissez chaque carte dans un protège-carte avec une vieille carte à jouer.",
        "Imprime las cartas a doble cara en papel grueso, girando por el borde largo. O imprime solo las páginas "
        "impares y mete cada carta en una funda con un naipe que te sobre.",
    ),
    "Print the cards one-sided on thick paper.": (
        "Die Karten einseitig auf dickes Papier drucken.",
        "Imprimez les cartes en recto seul sur papier épais.",
        "Imprime las cartas a una cara en papel grueso.",
    ),
    "Cut from the front, along the marks. Stop short of the paper's edge, so that the marks stay to the end.": (
        "Von vorn entlang der Schnittmarken schneiden. Kurz vor dem Papierrand aufhören, damit die Marken bis "
        "zuletzt bleiben.",
        "Découpez côté recto, en suivant les repères. Arrêtez-vous avant le bord de la feuille pour garder les "
        "repères jusqu’à la fin.",
        "Corta por el anverso, siguiendo las marcas. Detente antes del borde del papel para conservar las marcas "
        "hasta el final.",
    ),
    "Join the parts of a large piece where their labels match.": (
        "Die Teile eines großen Spielplans dort verbinden, wo ihre Beschriftungen übereinstimmen.",
        "Assemblez les parties d’une grande pièce là où leurs repères correspondent.",
        "Une las partes de una pieza grande donde coincidan sus etiquetas.",
    ),
    "Fold each standee at its top, glue the halves back to back, and fold the feet outward.": (
        "Jeden Aufsteller oben falten, die Hälften Rücken an Rücken kleben und die Füße nach außen klappen.",
        "Pliez chaque figurine par le haut, collez les moitiés dos à dos et repliez les pieds vers l’extérieur.",
        "Dobla cada figura por arriba, pega las mitades espalda con espalda y dobla los pies hacia fuera.",
    ),
    "Print the box one-sided on thick paper. Cut the solid lines and fold the dashed ones.": (
        "Die Schachtel einseitig auf dickes Papier drucken. An den durchgezogenen Linien schneiden, an den "
        "gestrichelten falten.",
        "Imprimez la boîte en recto seul sur papier épais. Découpez les traits pleins et pliez les pointillés.",
        "Imprime la caja a una cara en papel grueso. Corta las líneas continuas y dobla las discontinuas.",
    ),
    # A virtual table
    "Discard": ("Ablage", "Défausse", "Descartes"),
    "Rules": ("Regeln", "Règles", "Reglas"),
}
