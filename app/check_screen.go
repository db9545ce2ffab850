package app

var newCheckScreen func(*page) screen
