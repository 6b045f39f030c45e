pack_title = { $name ->
    [french-500] Francés 500
    [german-500] Alemán 500
    [spanish-500] Español 500
    [spelling] Ortografía inglesa
    [advanced] Palabras avanzadas
    [animals] Animales
    [arts] Arte
    [body] Cuerpo y emociones
    [cities] Ciudades
    [computing] Informática
    [countries] Países
    [food] Comida
    [french] Francés
    [geography] Geografía
    [german] Alemán
    [history] Historia y mitos
    [home] Casa y escuela
    [idioms] Modismos
    [jobs] Profesiones
    [maths] Matemáticas
    [music] Música
    [nature] Naturaleza
    [phrases] Frases
    [science] Ciencias
    [space] El espacio
    [spanish] Español
    [sports] Deportes y juegos
    [travel] Viajes
   *[other] { $name }
}
pack_about = { $name ->
    [french-500] 500 palabras cotidianas, por temas
    [german-500] 500 palabras cotidianas, por temas
    [spanish-500] 500 palabras cotidianas, por temas
    [spelling] 300 palabras con trampa, por edades
    [advanced] Palabras útiles y bonitas que vale la pena saber
    [animals] De la granja al fondo del mar
    [arts] Pintura, libros, teatro y cine
    [body] De pies a cabeza: sentidos, salud y ánimo
    [cities] Capitales, puertos y vistas famosas
    [computing] Máquinas, programas e internet
    [countries] La vuelta al mundo, país por país
    [food] Frutas, panes y especias
    [french] Palabras cotidianas, con pistas en inglés
    [geography] Relieve, mapas, ríos, cumbres y mares
    [german] Palabras cotidianas, con pistas en inglés
    [history] Tiempos lejanos y relatos de siempre
    [home] Habitaciones, aulas y ropa
    [idioms] Expresiones que dicen más de lo que parece
    [jobs] A qué se dedica la gente
    [maths] Números, figuras y patrones
    [music] Instrumentos, voces y ritmos
    [nature] Plantas, árboles, clima y estaciones
    [phrases] Saludos, dichos y refranes cortos
    [science] Física, química y biología
    [space] Planetas, estrellas y cómo llegar a ellos
    [spanish] Palabras cotidianas, con pistas en inglés
    [sports] Del patio al podio
    [travel] Vehículos, rutas y vacaciones
   *[other] { $name }
}

pack_first_words = Primeras palabras
pack_first_words_in = Primeras palabras: { $language }
pack_first_words_about = 300 palabras cotidianas, con dibujos
pack_first_words_lacks = «Primeras palabras» solo está en estos idiomas: { $languages }.

pack_language_name = { $code ->
    [en] Inglés
    [es] Español
    [fr] Francés
    [de] Alemán
    [pt] Portugués
    [pl] Polaco
    [uk] Ucraniano
    [ar] Árabe
    [it] Italiano
    [tr] Turco
    [ru] Ruso
    [zh] Chino
    [ja] Japonés
    [ko] Coreano
    [nl] Neerlandés
    [la] Latín
    [el] Griego
    [he] Hebreo
    [hi] Hindi
    [sv] Sueco
    [cs] Checo
    [ro] Rumano
    [hu] Húngaro
    [fa] Persa
    [vi] Vietnamita
    [th] Tailandés
    [ca] Catalán
    [da] Danés
    [fi] Finés
    [no] Noruego
   *[other] { $name }
}
