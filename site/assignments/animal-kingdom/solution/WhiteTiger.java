import java.awt.Color;

/** A white tiger, whose name is in small letters until it has first gone for someone. */
public class WhiteTiger extends Tiger {
    private boolean hasInfected;

    public Action getMove(CritterInfo info) {
        Action action = super.getMove(info);
        if (action == Action.INFECT) {
            hasInfected = true;
        }
        return action;
    }

    public Color getColor() {
        return Color.WHITE;
    }

    public String toString() {
        return hasInfected ? "TGR" : "tgr";
    }
}
