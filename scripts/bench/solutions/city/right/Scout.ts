class Scout extends Human {
  private calmFor = 9;

  act(): number {
    this.calmFor = this.sees("zombie") ? 0 : this.calmFor + 1;
    if (this.calmFor === 0) this.face(turned(this.facing, 2));
    if (this.blocked) this.face(COMPASS[(COMPASS.indexOf(this.facing) + 1) % 4]);
    if (this.blocked) return 0;
    return this.calmFor < 3 ? 2 : 1;
  }

  getColor(): string { return this.calmFor < 2 ? "#ff0" : "#fff"; }
}
