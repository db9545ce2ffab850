package app

var newPracticeScreen func(*page) screen
