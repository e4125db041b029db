import type { Packages } from "./signatures.ts";

export const AWT: Packages = {
  "java.awt.": {
    "class Color": `
      static final Color WHITE, LIGHT_GRAY, GRAY, DARK_GRAY, BLACK, RED, PINK, ORANGE, YELLOW, GREEN, MAGENTA, CYAN,
        BLUE;
      static final Color white, lightGray, gray, darkGray, black, red, pink, orange, yellow, green, magenta, cyan, blue;
      new(int, int, int); new(int, int, int, int); new(int) as ofBits; new(int, boolean) as ofBits;
      new(float, float, float) as ofShares; new(float, float, float, float) as ofShares;
      int getRed, getGreen, getBlue, getAlpha, getRGB(); Color brighter, darker(); static Color decode(String);
      static Color getHSBColor(float, float, float); static int HSBtoRGB(float, float, float);`,
    "class Point": `
      int x, y; new(); new(int, int); new(Point); double getX, getY(); Point getLocation();
      Object clone() as getLocation;
      void setLocation, move, translate(int, int); void setLocation(double, double); void setLocation(Point);
      double distance, distanceSq(Point); double distance, distanceSq(double, double);
      static double distance, distanceSq(double, double, double, double);`,
  },
};
