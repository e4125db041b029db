import java.awt.Color;

/** Goes its own way and waits in turn, eats every third time that it can, and shows when it sleeps or has won. */
public class Skunk extends Critter {
    private final Direction way;
    private int moves;
    private int offers;
    private int wins;
    private boolean asleep;

    public Skunk(Direction way) {
        this.way = way;
    }

    public Direction getMove() {
        moves++;
        if (getNeighbor(way).equals("S")) {
            return Direction.CENTER;
        }
        return moves % 4 == 0 ? Direction.CENTER : way;
    }

    public boolean eat() {
        offers++;
        return offers % 3 == 0;
    }

    public Attack fight(String opponent) {
        if (Character.isDigit(opponent.charAt(0))) {
            return Attack.ROAR;
        }
        return wins < 2 ? Attack.SCRATCH : Attack.POUNCE;
    }

    public void win() {
        wins++;
    }

    public void sleep() {
        asleep = true;
    }

    public void wakeup() {
        asleep = false;
    }

    public Color getColor() {
        return asleep ? Color.GRAY : Color.BLACK;
    }

    public String toString() {
        return "k";
    }
}
