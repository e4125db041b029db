import java.awt.Color;

/** A bird that is born hungry, and gets hungry again in every fight. */
public class Vulture extends Bird {
    private boolean hungry = true;

    @Override
    public boolean eat() {
        boolean eats = hungry;
        hungry = false;
        return eats;
    }

    @Override
    public Attack fight(String opponent) {
        hungry = true;
        return super.fight(opponent);
    }

    @Override
    public Color getColor() {
        return Color.BLACK;
    }
}
