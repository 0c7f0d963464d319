package judge;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Of the classes that it is given, prints those with a main, and whether that has the usual form. */
public class MainClasses {
    public static void main(String[] names) throws ClassNotFoundException {
        for (String name : names) {
            Class<?> type = Class.forName(name, false, MainClasses.class.getClassLoader());
            for (; type != null; type = type.getSuperclass()) {
                for (Method method : type.getDeclaredMethods()) {
                    String form = formOf(method);
                    if (form != null) System.out.println(form + " " + name);
                }
            }
        }
    }

    static String formOf(Method method) {
        Class<?>[] parameters = method.getParameterTypes();
        boolean takesWords = parameters.length == 1 && parameters[0] == String[].class;
        int modifiers = method.getModifiers();
        if (!method.getName().equals("main") || method.getReturnType() != void.class) return null;
        if (takesWords && Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers)) return "usual";
        if (Modifier.isPrivate(modifiers) || !takesWords && parameters.length > 0) return null;
        // Before Java 9 the version reads 1.8.
        return Double.parseDouble(System.getProperty("java.specification.version")) < 25 ? "too-new" : "new";
    }
}
