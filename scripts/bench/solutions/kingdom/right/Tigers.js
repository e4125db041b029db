class Tiger extends KingdomCritter {
  looks = 0;

  getMove(info) {
    const walled = [info.getFront(), info.getRight()].includes(Neighbor.WALL);
    const usual = { [Neighbor.SAME]: Action.RIGHT, [Neighbor.EMPTY]: Action.HOP }[info.getFront()];
    return info.getFront() === Neighbor.OTHER ? Action.INFECT : walled ? Action.LEFT : usual;
  }

  getColor() {
    if (this.looks++ % 3 === 0) this.color = ["red", "green", "blue"][Math.floor(Math.random() * 3)];
    return this.color;
  }

  toString() { return "TGR"; }
}

class WhiteTiger extends Tiger {
  name = "tgr";

  getMove(info) {
    if (info.getFront() === Neighbor.OTHER) this.name = "TGR";
    return super.getMove(info);
  }

  getColor() { return "white"; }
  toString() { return this.name; }
}
