//! Lists, shows and publishes the worked solutions and the guide.
