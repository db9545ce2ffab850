package app

func (p *page) openShare() {}
