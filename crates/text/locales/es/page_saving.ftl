page_saving_trouble = { $trouble ->
    [full] Sin guardar: este navegador no tiene más espacio. Lo nuevo se perderá al cerrar esta
        pestaña, salvo que lo exportes.
   *[closed] Sin guardar: no se puede abrir el almacenamiento de este navegador. Lo nuevo se perderá
        al cerrar esta pestaña, salvo que lo exportes.
}
page_saving_export = Exportar
page_saving_again = Ya está todo guardado.
page_saving_not_saved = No se pudo guardar. Deja esta pestaña abierta para terminar.
page_saving_import_undone = { $trouble ->
    [full] No se importó nada: ese archivo no cabe en este navegador. Lo que había sigue igual.
   *[closed] No se importó nada: este navegador no pudo guardarlo. Lo que había sigue igual.
}

page_saving_safari_prints =
    Safari solo imprime el encabezado de una prueba larga en la primera página y, antes de la
    versión 18.2, usa sus propios márgenes.

page_saving_wait = Un momento
