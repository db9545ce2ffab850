package app

var newWorksheetScreen func(*page) screen
